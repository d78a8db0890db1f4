"""Conifer Table. Its public surface is the command and the file formats; every module here is internal."""

__version__ = "1.1.0"
WORKER_MARK = "CONIFER_TABLE_WORKER"  # in the environment of a process that does slow work for the window
