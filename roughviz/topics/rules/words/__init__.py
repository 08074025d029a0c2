"""The steps of LEM2 and of likely rules."""
