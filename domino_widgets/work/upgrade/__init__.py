"""Turning what earlier releases stored into events. Nothing else knows of those formats."""
