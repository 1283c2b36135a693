"""Getting to a table: the public list, short codes, joining and rematches."""
