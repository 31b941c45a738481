"""What every game is made of: cubes, players, house rules, records, views and bots."""
