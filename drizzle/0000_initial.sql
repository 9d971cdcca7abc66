CREATE TABLE `batches` (
	`id` text PRIMARY KEY NOT NULL,
	`user` text NOT NULL,
	`asker` text NOT NULL,
	`rows` text NOT NULL,
	`delivery` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `chats` (
	`id` text PRIMARY KEY NOT NULL,
	`preferences` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `handled` (
	`key` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `subscriptions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`home` text NOT NULL,
	`chat_id` text NOT NULL,
	`thread_id` text,
	`asker` text NOT NULL,
	`cron` text NOT NULL,
	`request` text NOT NULL,
	`next_at` integer NOT NULL,
	`seen` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `subscriptions_home` ON `subscriptions` (`home`);--> statement-breakpoint
CREATE INDEX `subscriptions_next` ON `subscriptions` (`next_at`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` text PRIMARY KEY NOT NULL,
	`key` text,
	`source` text NOT NULL,
	`user` text NOT NULL,
	`group` text,
	`caller_id` text,
	`status` text NOT NULL,
	`attempts` integer NOT NULL,
	`message` text,
	`delivered` integer NOT NULL,
	`created_at` integer NOT NULL,
	`finished_at` integer,
	`delivery` text,
	`task` text NOT NULL,
	`events` text,
	`answer` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_key_unique` ON `jobs` (`key`);--> statement-breakpoint
CREATE INDEX `jobs_user` ON `jobs` (`user`,`created_at`);--> statement-breakpoint
CREATE INDEX `jobs_message` ON `jobs` (`message`);--> statement-breakpoint
CREATE INDEX `jobs_delivered` ON `jobs` (`delivered`);--> statement-breakpoint
CREATE INDEX `jobs_created` ON `jobs` (`created_at`);--> statement-breakpoint
CREATE TABLE `cache` (
	`key` text PRIMARY KEY NOT NULL,
	`expires_at` integer NOT NULL,
	`answer` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `cache_expires` ON `cache` (`expires_at`);--> statement-breakpoint
CREATE TABLE `search_log` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`user` text NOT NULL,
	`cache_key` text NOT NULL,
	`action` text NOT NULL,
	`query` text NOT NULL,
	`expansion` text,
	`status` text NOT NULL,
	`cached` integer NOT NULL,
	`took_ms` integer NOT NULL,
	`pages` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `search_log_user` ON `search_log` (`user`,`at`);--> statement-breakpoint
CREATE INDEX `search_log_at` ON `search_log` (`at`);--> statement-breakpoint
CREATE TABLE `blocklists` (
	`source` text PRIMARY KEY NOT NULL,
	`fetched_at` integer NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `engine_health` (
	`id` text PRIMARY KEY NOT NULL,
	`outcome` text NOT NULL,
	`success` real NOT NULL,
	`latency_ms` real NOT NULL,
	`strikes` integer NOT NULL,
	`rest_until` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `budgets` (
	`name` text NOT NULL,
	`period` text NOT NULL,
	`payer` text NOT NULL,
	`used` integer NOT NULL,
	PRIMARY KEY(`name`, `period`, `payer`)
);
--> statement-breakpoint
CREATE TABLE `charges` (
	`id` text PRIMARY KEY NOT NULL,
	`day` text NOT NULL,
	`user` text NOT NULL,
	`group` text,
	`amount` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `charges_user` ON `charges` (`day`,`user`);--> statement-breakpoint
CREATE INDEX `charges_group` ON `charges` (`day`,`group`);--> statement-breakpoint
CREATE TABLE `limits` (
	`subject` text PRIMARY KEY NOT NULL,
	`quota` integer,
	`banned` integer DEFAULT false NOT NULL
);
