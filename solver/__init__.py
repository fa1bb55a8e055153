"""The cube, the learned search and the discovery of macros."""
