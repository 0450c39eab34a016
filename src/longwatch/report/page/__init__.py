"""A report as a web page: one file, or a server that reads episodes as they are opened."""

from .single_file import single_file

__all__ = ["single_file"]
