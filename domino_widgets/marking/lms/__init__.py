"""Marks put back into the file that an LMS exported, for the teacher to upload."""
