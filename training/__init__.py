"""Scripts that make the weights and tables that ship in the package."""
