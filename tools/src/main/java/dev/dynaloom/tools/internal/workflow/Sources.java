package dev.dynaloom.tools.internal.workflow;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * What the compiler needs in order to read a module's model.
 *
 * @param roots the module's own source folders, where tables are looked for
 * @param siblingRoots the source folders of other modules of the build, read on demand
 */
public record Sources(
    List<Path> roots, List<Path> siblingRoots, List<Path> classPath, Charset encoding) {}
