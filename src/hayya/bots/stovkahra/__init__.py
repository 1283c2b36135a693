"""The ways to play Stovkahra, by name."""

from hayya.bots.protocol import Strategy
from hayya.bots.stovkahra import baselines

STRATEGIES: dict[str, Strategy] = {"random": baselines.at_random, "greedy": baselines.greedy}
