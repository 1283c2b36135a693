"""Many deals at once on the compiled engines. docs/vector.md describes the public names."""

from hayya.vector.env import ACTIONS_VERSION, Step, VectorEnv, actions_of

__all__ = ["ACTIONS_VERSION", "Step", "VectorEnv", "actions_of"]
