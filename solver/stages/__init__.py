"""The whole cube, one stage at a time. Yellow is on top throughout, so white is underneath."""
