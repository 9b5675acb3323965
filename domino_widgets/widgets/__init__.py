"""Thin anywidget shells around the controllers."""
