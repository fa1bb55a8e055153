"""Students teach the tutor: their algorithms, shown or told, are induced, checked and kept."""
