"""What each part of Master earns: Master and Master without it play the same deals."""
