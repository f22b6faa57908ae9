"""Models of where the classifier is wrong, and the feature encoding that they share."""
