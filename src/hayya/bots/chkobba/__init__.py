"""The ways to play Chkobba, by name."""

from hayya.bots.chkobba import baselines
from hayya.bots.protocol import Strategy

STRATEGIES: dict[str, Strategy] = {"random": baselines.at_random, "greedy": baselines.greedy}
