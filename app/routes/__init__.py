"""The pages and the API, one module an audience. A route reads the request, calls one function and returns."""
