"""Giving a learner their own copy of the notebooks, and opening it in JupyterLab."""

from .notebooks import START_PAGE, shipped_notebooks, start_page

__all__ = ["START_PAGE", "shipped_notebooks", "start_page"]
