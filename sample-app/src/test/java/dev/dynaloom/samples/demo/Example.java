package dev.dynaloom.samples.demo;

import java.util.List;

/**
 * A worked example's table with its data in it. The demo prints its questions, and the tests check
 * them.
 */
public interface Example {
  List<Question> questions();
}
