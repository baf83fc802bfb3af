template <literal Text>
concept fair = search_all(Text.view()).solutions == 1;
