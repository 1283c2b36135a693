"""The games for PettingZoo and OpenSpiel."""
