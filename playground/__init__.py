"""The page. Data flows one way: an edit changes the scene, `core` trains a model on it, and the page draws that."""
