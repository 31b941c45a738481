"""Box: take cubes off a stack, hunting a run of numbers in your colour."""
