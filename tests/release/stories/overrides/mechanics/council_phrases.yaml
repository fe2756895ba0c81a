phrases:
  council_title: The tea committee convenes
