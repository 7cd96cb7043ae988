package dev.dynaloom.runtime;

/**
 * One way along one type of edge. An edge's store gives it, as {@code forward()} or {@code
 * backward()}, and a traversal accepts no other.
 *
 * @param <F> the node that it leaves
 * @param <N> the node that it reaches
 * @param <K> that node's key
 */
public interface Hop<F, N, K extends ItemKey<N>> {}
