package com.example.app;

public record ItemView(String isbn, int index) {}
