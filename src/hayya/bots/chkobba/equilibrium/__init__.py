"""The exact solution of the last two packets of a hand for two players."""
