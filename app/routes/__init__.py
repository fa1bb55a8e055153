"""The pages and the API. A route reads the request, calls one function and returns its result."""
