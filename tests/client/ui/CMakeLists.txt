linefall_test(ui_test
  LIBRARIES client_ui common_fumen common_text common_wire)
