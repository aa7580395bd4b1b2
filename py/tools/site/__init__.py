"""The site builder: the Python runtime, the package inside it, and the page around them."""
