type BoxView = View & BoxViewJson;
