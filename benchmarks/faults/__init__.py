"""Breaking the service while clients write, and counting what became of their writes."""
