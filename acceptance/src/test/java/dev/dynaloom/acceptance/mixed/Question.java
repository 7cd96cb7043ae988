package dev.dynaloom.acceptance.mixed;

import java.util.function.Function;

/**
 * A read, with its right answer.
 *
 * @param basis names the rows or keys that it reads, which only code with the same question keeps
 * @param answer gives plain values, in an order that the question makes definite
 */
record Question(String basis, String text, Function<Release, Object> answer, Object expected) {}
