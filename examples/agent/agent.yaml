description: Works out a boat's passage.
version: "0.1"
# Built-in commands, singly or by group: documents, web, python. Those in commands/ need no listing.
commands: []
# Every figure in an answer must stand in a result that it cites.
grounded: true
# models:
#   fast: openai:gpt-4o-mini
#   expert: openai:gpt-4o
