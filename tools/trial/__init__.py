"""The parts of `tools.try_app`."""
