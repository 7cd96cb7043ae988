/** A table's design in other tools' formats: CloudFormation, Terraform, IAM and NoSQL Workbench. */
@NullMarked
package dev.dynaloom.maven.internal.export;

import org.jspecify.annotations.NullMarked;
