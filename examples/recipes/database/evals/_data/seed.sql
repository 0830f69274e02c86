INSERT INTO notes VALUES ('Milk');
