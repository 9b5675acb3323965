"""Collecting a class's work and marking it afresh."""
