"""Screening of what students say, and the policy that follows from it."""

import data._aliases  # noqa: F401
