package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to make a class's values: a constructor, a static factory or a builder.
 *
 * @param arguments the properties that its start takes
 * @param finish a builder's last method, or null
 * @param setters gives what sets another property, if anything does
 */
record Maker(
    Construction.Start start,
    List<String> arguments,
    @Nullable String finish,
    Function<Property, Optional<Setter>> setters) {

  /** The names of the properties that it cannot give a value. */
  List<String> unset(Collection<Property> properties) {
    return rest(properties)
        .filter(property -> setters.apply(property).isEmpty())
        .map(Property::name)
        .toList();
  }

  Construction construction(Collection<Property> properties) {
    List<Construction.Setting> settings =
        rest(properties)
            .flatMap(
                property ->
                    setters
                        .apply(property)
                        .map(setter -> new Construction.Setting(property.name(), setter, null))
                        .stream())
            .toList();
    return new Construction(start, arguments, settings, finish, false);
  }

  private Stream<Property> rest(Collection<Property> properties) {
    return properties.stream().filter(property -> !arguments.contains(property.name()));
  }
}
