"""A seeded simulation of online play, shared by the tests and `./build.sh bench online`."""
