"""Friends: who they are, who is online, challenges, regular tables and the scores between them."""
