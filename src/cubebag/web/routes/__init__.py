"""The API's routes. Each turns a request into one call on the layers below."""
