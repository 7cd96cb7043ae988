package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.BAD_REQUEST;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Reads {@link Paging}. Spring's own binding takes headers too, and fails on {@code ?size[0]=1}.
 */
@Component
class PagingParameters implements HandlerMethodArgumentResolver, WebMvcConfigurer {
  @Override
  public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
    resolvers.add(this);
  }

  @Override
  public boolean supportsParameter(MethodParameter parameter) {
    return parameter.getParameterType() == Paging.class;
  }

  @Override
  public Paging resolveArgument(
      MethodParameter parameter,
      @Nullable ModelAndViewContainer container,
      NativeWebRequest request,
      @Nullable WebDataBinderFactory binders) {
    String before = request.getParameter("before");
    String after = request.getParameter("after");
    String size = Objects.requireNonNullElse(request.getParameter("size"), "20");
    if (before != null && after != null) {
      throw new ResponseStatusException(BAD_REQUEST, "Give 'before' or 'after', not both.");
    }
    if (!size.matches("[1-9][0-9]?|100")) {
      throw new ResponseStatusException(BAD_REQUEST, "size must be from 1 to 100");
    }
    return new Paging(before, after, Integer.parseInt(size));
  }
}
