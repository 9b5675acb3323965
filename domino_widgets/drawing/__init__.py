"""Faces, geometry, scenes and SVG pictures. Nothing here names a game."""
