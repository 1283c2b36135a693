"""Measurements. They stay out of the test suite."""
