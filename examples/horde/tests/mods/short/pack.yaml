id: short
kind: mod
version: 1.0.0
api: 1
description: Starts for the tests, a last wave that is soon over, and a second hero who soon falls.
requires: {horde: "*"}
