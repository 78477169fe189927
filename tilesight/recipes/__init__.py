"""What a recipe can say, its files and its checks."""
