description: Answers general questions, reads attached files, searches the web and calculates.
version: "1.0"
commands: [documents, web, python]
