package com.example.app;

import com.example.domain.Item;
import org.mapstruct.Mapper;

@Mapper
public interface ItemMapper {
  ItemView view(Item item);
}
