package com.example.domain;

public sealed interface Payment {
  record Card(String lastDigits) implements Payment {}

  record Cash(int cents) implements Payment {}
}
