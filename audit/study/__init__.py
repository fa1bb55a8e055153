"""Does the tutor teach? The test's cubes, the statistics and the report of a class's study."""
